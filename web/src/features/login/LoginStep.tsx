import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { competitionQuery } from '@/domain/competition/queries';
import { AuthPage } from '@/shared/ui/AuthPage';

interface Props {
  title: string;
  note?: ReactNode;
  children: ReactNode;
}

/** A step of signing in, under the name of whichever host this is. */
export function LoginStep(props: Props) {
  // Reads without asking, since the platform's own host has no competition.
  const competition = useQuery({ ...competitionQuery, enabled: false }).data;
  return <AuthPage brand={competition?.fullName ?? 'Floorcraft'} {...props} />;
}
