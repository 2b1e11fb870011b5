import type { ReactNode } from 'react';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';
import { Notice } from '@/shared/ui/States';

export const MAILINGS = {
  signIn: { title: 'Get a link by email', lead: 'The link signs you in, with no password.' },
  signUp: {
    title: 'Create an account',
    lead: 'One account works at every competition. We mail you a link, where you choose your name and password.',
  },
  resetPassword: {
    title: 'Reset your password',
    lead: 'We mail you a link, where you choose a new one.',
  },
};

export type Mailing = keyof typeof MAILINGS;

interface Props {
  mode: Mailing;
  email: string;
  emailField: ReactNode;
}

export function MailForm({ mode, email, emailField }: Props) {
  const form = useForm({
    saved: {},
    save: async () => {
      const body = { email, mode, next: location.href };
      await unwrap(api.POST('/api/v1/account-links', { body }));
      return email;
    },
  });
  const sent = form.write.answer === email;
  return (
    <Form form={form} submitLabel={sent ? 'Send it again' : 'Send the link'}>
      <p>{MAILINGS[mode].lead}</p>
      {emailField}
      {sent && (
        <Notice tone="good">
          A link is on its way to <b>{email}</b>. If it doesn’t come, look in your spam folder.
        </Notice>
      )}
    </Form>
  );
}
