import { useQuery } from '@tanstack/react-query';
import { isUnanswered } from '@/shared/api/problem';
import type { Schemas } from '@/shared/api/types';
import { useWrite } from '@/shared/form/useWrite';
import { Section } from '@/shared/ui/AdminPage';
import { ButtonLink } from '@/shared/ui/Button';
import { Choices } from '@/shared/ui/Choices';
import { SelectField } from '@/shared/ui/Field';
import { Awaiting, Notice } from '@/shared/ui/States';
import { setSimulation, simulationQuery } from './api';
import { HumanJudges } from './HumanJudges';
import styles from './rehearsal.module.css';

type Simulation = Schemas['Simulation'];

const MODES: { value: Simulation['mode']; name: string; help: string }[] = [
  { value: 'off', name: 'Nothing', help: 'People do everything, as on the day.' },
  {
    value: 'judges',
    name: 'The judges',
    help: 'They mark each round that you start. Your volunteers do the rest.',
  },
  {
    value: 'everything',
    name: 'The whole day',
    help: 'Rounds start, are posted and are announced by themselves.',
  },
];

const SECONDS = [5, 10, 20, 30, 60, 120];

const SCREENS = [
  ['/admin/scrutineer', 'Scrutineer'],
  ['/admin/deckcaptain', 'Deck captain'],
  ['/admin/chairman', 'Chairman'],
  ['/admin/mc', 'MC'],
  ['/jumbotron', 'Jumbotron'],
  ['/live', 'Live page'],
] as const;

/** On a practice competition: what happens by itself, and how fast. Each change is saved at once. */
export function SimulationControls() {
  const saved = useQuery(simulationQuery);
  // One at a time, so that the last change made is the last to arrive.
  const save = useWrite(setSimulation, { queue: 'simulation' });

  const simulation = save.busy ? save.input : saved.data;
  if (!simulation) return <Awaiting query={saved} />;
  const change = (fields: Partial<Simulation>) => save.run({ ...simulation, ...fields });
  const { mode, secondsPerRound, humanJudgeIds } = simulation;

  return (
    <>
      {save.failure && (
        <Notice tone="bad">
          {!isUnanswered(save.error) && 'That wasn’t saved. '}
          {save.failure}
        </Notice>
      )}
      <Section
        title="What is simulated"
        lead="It switches itself off after four hours."
        actions={
          <span role="status" className={styles.saved}>
            {save.busy ? 'Saving…' : save.done && 'Saved'}
          </span>
        }
      >
        <Choices
          label="Simulate"
          value={mode}
          options={MODES}
          onChange={(mode) => change({ mode })}
        />
        <SelectField
          label="A round lasts"
          className={styles.pace}
          value={secondsPerRound}
          onChange={({ target }) => change({ secondsPerRound: Number(target.value) })}
        >
          {[...new Set([...SECONDS, secondsPerRound])]
            .sort((a, b) => a - b)
            .map((seconds) => (
              <option key={seconds} value={seconds}>
                {seconds} seconds
              </option>
            ))}
        </SelectField>
      </Section>
      <Section title="Screens to try">
        <div className={styles.buttons}>
          {SCREENS.map(([to, name]) => (
            <ButtonLink key={to} to={to}>
              {name}
            </ButtonLink>
          ))}
        </div>
      </Section>
      <HumanJudges ids={humanJudgeIds} onChange={(humanJudgeIds) => change({ humanJudgeIds })} />
    </>
  );
}
