import type { ReactNode } from 'react';
import { useProgramme } from '@/domain/competition/publicSite';
import { useCompetition } from '@/domain/competition/queries';
import type { Schemas } from '@/shared/api/types';
import { Ornament } from '@/shared/ui/Ornament';
import { Page, PageHeading } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import styles from './site.module.css';

interface Props {
  title: string;
  children: (competition: Schemas['Competition'], programme: Schemas['Programme']) => ReactNode;
}

/** An inside page of the programme. */
export function InfoPage({ title, children }: Props) {
  useTitle(title);
  const competition = useCompetition();
  const programme = useProgramme();
  return (
    <Page>
      <div className={styles.heading}>
        <PageHeading title={title} />
        <Ornament />
      </div>
      {competition.data && programme.data ? (
        children(competition.data, programme.data)
      ) : (
        <Awaiting query={competition.data ? programme : competition} />
      )}
    </Page>
  );
}
