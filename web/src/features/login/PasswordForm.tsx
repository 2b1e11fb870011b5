import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { PasswordField } from '@/domain/signIn/PasswordField';
import { enter } from '@/domain/signIn/singleSignOn';
import { api, unwrap } from '@/shared/api/client';
import { MutationForm } from '@/shared/ui/MutationForm';

export function PasswordForm({ email, emailField }: { email: string; emailField: ReactNode }) {
  const [password, setPassword] = useState('');
  const attempt = useMutation({
    mutationFn: () => unwrap(api.POST('/api/v1/session', { body: { email, password } })),
    onSuccess: enter,
  });
  return (
    <MutationForm mutation={attempt} submitLabel="Sign in">
      {emailField}
      <PasswordField label="Password" value={password} onChange={setPassword} />
    </MutationForm>
  );
}
