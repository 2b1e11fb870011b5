import type { ComponentType } from 'react';
import { useCompetition } from '@/domain/competition/queries';
import { SCRUTINY_STREAM, useLiveStream } from '@/domain/live/connection';
import { useCan } from '@/shared/api/session';
import { SelectField } from '@/shared/ui/Field';
import styles from '@/shared/ui/printPreview.module.css';
import { Awaiting, Empty, OfflineNotice } from '@/shared/ui/States';
import { useTitle } from '@/shared/ui/useTitle';
import { type Choosing, useChoice } from './choice';
import { BackNumbers } from './printouts/BackNumbers';
import { DeckLists } from './printouts/DeckLists';
import { JudgeSheets } from './printouts/JudgeSheets';
import { Programme } from './printouts/Programme';
import { Records } from './printouts/Records';
import { FullMarks, Placings, SchoolStandings } from './printouts/Results';
import { SignInSlips } from './printouts/SignInSlips';
import { Spares } from './printouts/Spares';
import { BackLink } from './BackLink';

interface Kind {
  what: string;
  name: string;
  Pages: ComponentType<Choosing>;
  adminOnly?: boolean;
  ofResults?: boolean;
}

const SHEETS: Kind = { what: 'sheets', name: 'Judges’ sheets', Pages: JudgeSheets };
const KINDS: Kind[] = [
  SHEETS,
  { what: 'spares', name: 'Blank spares', Pages: Spares },
  { what: 'deck', name: 'Deck lists', Pages: DeckLists },
  { what: 'programme', name: 'Program', Pages: Programme },
  { what: 'numbers', name: 'Back numbers', Pages: BackNumbers },
  { what: 'slips', name: 'Judges’ sign-in slips', Pages: SignInSlips, adminOnly: true },
  { what: 'records', name: 'Judges’ records', Pages: Records },
  { what: 'placings', name: 'Placings', Pages: Placings, ofResults: true },
  { what: 'standings', name: 'School standings', Pages: SchoolStandings, ofResults: true },
  { what: 'marks', name: 'Full marks', Pages: FullMarks, ofResults: true },
];

export default function PrintSheetsScreen() {
  useLiveStream(SCRUTINY_STREAM);
  // Every page carries its name, and times are in its zone.
  const competition = useCompetition();
  const isAdmin = useCan('organize');
  const { choice, choose } = useChoice();
  const kind = KINDS.find(({ what }) => what === choice.what) ?? SHEETS;
  useTitle(kind.name);

  return (
    <main className={styles.preview}>
      <header className={styles.tools}>
        <h1>Print</h1>
        <BackLink ofResults={kind.ofResults} />
        <SelectField
          label="What to print"
          hideLabel
          value={kind.what}
          onChange={({ target }) => choose({ what: target.value })}
        >
          {KINDS.map(({ what, name }) => (
            <option key={what} value={what}>
              {name}
            </option>
          ))}
        </SelectField>
        <OfflineNotice />
      </header>
      {kind.adminOnly && !isAdmin ? (
        <Empty title="Ask an admin to print these">
          Whoever holds a slip can mark as that judge.
        </Empty>
      ) : competition.data ? (
        <kind.Pages choice={choice} choose={choose} />
      ) : (
        <Awaiting query={competition} />
      )}
    </main>
  );
}
