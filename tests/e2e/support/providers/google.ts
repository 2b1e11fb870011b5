import {
  type Dialect,
  inBasicHeader,
  inParameters,
  lacking,
  provesKey,
  sameRedirect,
  scopes,
} from './dialect';

const refusal = (status: number, error: string) => ({ status, body: { error } });

/** After developers.google.com/identity/protocols/OpenIDConnect. It issues no ID token. */
export const google: Dialect = {
  authorize: 'accounts.google.com/o/oauth2/v2/auth',
  objection(asked) {
    if (asked.get('response_type') !== 'code') return 'response_type';
    return scopes(asked).includes('openid') ? lacking(asked, 'state') : 'scope';
  },
  denial: { error: 'access_denied' },
  cutsOpener: true,

  token: 'oauth2.googleapis.com/token',
  exchange(call, grant, access_token) {
    const { method, form } = call;
    if (method !== 'POST' || form.get('grant_type') !== 'authorization_code') {
      return refusal(400, 'unsupported_grant_type');
    }
    if (!inParameters(form) && !inBasicHeader(call)) return refusal(401, 'invalid_client');
    if (!grant || !provesKey(form, grant)) return refusal(400, 'invalid_grant');
    if (!sameRedirect(form, grant)) return refusal(400, 'redirect_uri_mismatch');
    const scope = grant.asked.get('scope');
    return { body: { access_token, expires_in: 3599, scope, token_type: 'Bearer' } };
  },

  api: {
    'openidconnect.googleapis.com/v1/userinfo'(_, grant) {
      if (!grant) return refusal(401, 'invalid_request');
      const { subject, name, email, unverified, hosted } = grant.visitor;
      const allowed = scopes(grant.asked);
      return {
        body: {
          sub: subject,
          ...(allowed.includes('profile') && { name }),
          ...(allowed.includes('email') && email && { email, email_verified: !unverified }),
          ...(hosted && { hd: email?.split('@')[1] }),
        },
      };
    },
  },
};
