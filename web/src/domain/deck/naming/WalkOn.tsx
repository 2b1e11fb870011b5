import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { uuid } from '@/shared/api/uuid';
import { PlainForm } from '@/shared/form/PlainForm';
import type { AnyForm } from '@/shared/form/useForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import {
  type DeckDancer,
  type ListedCouple,
  type Roster,
  type TapAction,
  wearerOf,
} from '../roster';
import { dancerOf, faultIn, isSettled, NOBODY } from './choice';
import { Chosen, DancerPicker } from './DancerPicker';
import { NumberField } from './NumberField';

interface Props {
  roster: Roster;
  couples: ListedCouple[];
  /** The heats to choose from, if it matters. */
  heats?: { heat: number; size: number }[];
  /** The couple is here to dance. In a correction, it has danced already. */
  checksIn: boolean;
  write?: AnyForm['write'];
  /** It has an `entryId` if it makes a new entry. */
  onAdd: (walkOn: TapAction & { kind: 'walkOn' }) => void;
  onClose: () => void;
}

/** Asks for the number, and says whose it is. Nobody is entered until the second step. */
export function WalkOn(props: Props) {
  const { roster, couples, checksIn, write, onAdd, onClose } = props;
  const [typed, setTyped] = useState('');
  const [step, setStep] = useState<'typing' | 'refused' | 'dancers'>('typing');
  const number = Number(typed);
  const entered = typed ? couples.find((couple) => couple.number === number) : undefined;
  const wearer = wearerOf(roster, number);
  const fault = entered || wearer ? undefined : faultIn(number, roster);

  function next(): void {
    if (!entered) return setStep(fault ? 'refused' : 'dancers');
    onAdd({ kind: 'walkOn', number });
  }

  return (
    <Dialog title={step === 'dancers' ? `Walk-on ${number}` : 'Walk-on'} onClose={onClose}>
      {step === 'dancers' ? (
        <Dancers {...props} number={number} onBack={() => setStep('typing')} />
      ) : (
        <PlainForm
          onSubmit={next}
          write={write}
          submitLabel={entered && checksIn ? 'Check in' : entered?.scratched ? 'Restore' : 'Next'}
          ready={typed !== '' && (checksIn || !entered || entered.scratched)}
        >
          <NumberField
            hint={typed ? whose(number, entered, wearer) : 'The one on the lead’s back.'}
            error={step === 'refused' ? fault : undefined}
            enterKeyHint="next"
            autoFocus
            data-autofocus
            value={typed}
            onChange={(digits) => {
              setTyped(digits);
              setStep('typing');
            }}
          />
        </PlainForm>
      )}
    </Dialog>
  );
}

function whose(number: number, entered?: ListedCouple, wearer?: DeckDancer): string {
  if (entered?.scratched) return `${number} is scratched from this round, and will be restored.`;
  if (entered) return `${number} is already in this round.`;
  return wearer
    ? `${number} is worn by ${[wearer.name, wearer.school].filter(Boolean).join(', ')}.`
    : `Nobody on record wears ${number}.`;
}

function Dancers(props: Props & { number: number; onBack: () => void }) {
  const { number, roster, couples, heats = [], checksIn, write, onAdd, onBack } = props;
  // As it was when the number was typed. If someone else has it by now, the server refuses.
  const [wearer] = useState(() => wearerOf(roster, number));
  const [lead, setLead] = useState(NOBODY);
  const [follow, setFollow] = useState(NOBODY);
  const [heat, setHeat] = useState('');
  const leadId = wearer?.id ?? dancerOf(lead)?.id;
  const ready = isSettled(lead) && isSettled(follow);

  function add(): void {
    const dancers = { wornBy: wearer?.id ?? null, lead: dancerOf(lead), follow: dancerOf(follow) };
    onAdd({ kind: 'walkOn', number, heat: Number(heat) || undefined, entryId: uuid(), ...dancers });
  }

  return (
    <PlainForm
      onSubmit={add}
      write={write}
      submitLabel={
        ready && !(leadId && dancerOf(follow))
          ? 'Add, and name later'
          : checksIn
            ? 'Add and check in'
            : 'Add'
      }
      ready={ready}
      extra={
        <Button variant="quiet" onClick={onBack}>
          Wrong number
        </Button>
      }
    >
      {wearer ? (
        <Chosen label="Lead, who is billed for this entry" dancer={wearer} />
      ) : (
        <DancerPicker
          role="lead"
          {...{ roster, couples, number }}
          partnerId={dancerOf(follow)?.id}
          focused
          value={lead}
          onChange={setLead}
        />
      )}
      <DancerPicker
        role="follow"
        {...{ roster, couples }}
        partnerId={leadId}
        focused={wearer !== undefined}
        value={follow}
        onChange={setFollow}
      />
      {heats.length > 1 && (
        <SelectField label="Heat" value={heat} onChange={({ target }) => setHeat(target.value)}>
          <option value="">Wherever there is room</option>
          {heats.map(({ heat, size }) => (
            <option key={heat} value={heat}>
              Heat {heat} ({count(size, 'couple')})
            </option>
          ))}
        </SelectField>
      )}
    </PlainForm>
  );
}
