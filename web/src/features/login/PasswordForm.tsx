import type { ReactNode } from 'react';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { storeSession } from '@/domain/signIn/singleSignOn';
import { api, unwrap } from '@/shared/api/client';
import { Form } from '@/shared/form/Form';
import { useForm } from '@/shared/form/useForm';

export function PasswordForm({ email, emailField }: { email: string; emailField: ReactNode }) {
  const form = useForm({
    saved: { password: '' },
    save: ({ values }) =>
      unwrap(api.POST('/api/v1/session', { body: { email, ...values } })).then(storeSession),
  });
  return (
    <Form form={form} submitLabel="Sign in">
      {emailField}
      <PasswordField label="Password" {...form.field('password')} />
    </Form>
  );
}
