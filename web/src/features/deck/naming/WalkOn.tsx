import { useState } from 'react';
import { count } from '@/domain/competition/words';
import { uuid } from '@/shared/api/uuid';
import { PlainForm } from '@/shared/form/PlainForm';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { SelectField } from '@/shared/ui/Field';
import { dancingCount, type Heat } from '../heats';
import { type Roster, wearerOf } from '../taps/roster';
import type { DeckCouple, DeckDancer, TapAction } from '../types';
import { dancerOf, faultIn, isSettled, NOBODY } from './choice';
import { Chosen, DancerPicker } from './DancerPicker';
import { NumberField } from './NumberField';

interface Props {
  roster: Roster;
  couples: DeckCouple[];
  heats: Heat[];
  onTap: (number: number, action: TapAction, undo?: TapAction) => void;
  onClose: () => void;
}

/** Asks for the number, and says whose it is. Nobody is entered until the second step. */
export function WalkOn(props: Props) {
  const { roster, couples, onTap, onClose } = props;
  const [typed, setTyped] = useState('');
  const [step, setStep] = useState<'typing' | 'refused' | 'dancers'>('typing');
  const number = Number(typed);
  const entered = typed ? couples.find((couple) => couple.number === number) : undefined;
  const wearer = wearerOf(roster, number);
  const fault = entered || wearer ? undefined : faultIn(number, roster);

  function next(): void {
    if (!entered) return setStep(fault ? 'refused' : 'dancers');
    onTap(number, { kind: 'walkOn', number });
    onClose();
  }

  return (
    <Dialog title={step === 'dancers' ? `Walk-on ${number}` : 'Walk-on'} onClose={onClose}>
      {step === 'dancers' ? (
        <Dancers {...props} number={number} onBack={() => setStep('typing')} />
      ) : (
        <PlainForm onSubmit={next} submitLabel={entered ? 'Check in' : 'Next'} ready={typed !== ''}>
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

function whose(number: number, entered?: DeckCouple, wearer?: DeckDancer): string {
  if (entered?.scratched) return `${number} is scratched from this round, and will be restored.`;
  if (entered) return `${number} is already in this round.`;
  return wearer
    ? `${number} is worn by ${[wearer.name, wearer.school].filter(Boolean).join(', ')}.`
    : `Nobody on record wears ${number}.`;
}

function Dancers(props: Props & { number: number; onBack: () => void }) {
  const { number, roster, couples, heats, onTap, onBack, onClose } = props;
  // As it was when the number was typed. If someone else has it by now, the server refuses.
  const [wearer] = useState(() => wearerOf(roster, number));
  const [lead, setLead] = useState(NOBODY);
  const [follow, setFollow] = useState(NOBODY);
  const [heat, setHeat] = useState('');
  const leadId = wearer?.id ?? dancerOf(lead)?.id;
  const ready = isSettled(lead) && isSettled(follow);

  function add(): void {
    const entryId = uuid();
    const dancers = { wornBy: wearer?.id ?? null, lead: dancerOf(lead), follow: dancerOf(follow) };
    const action = { kind: 'walkOn', number, heat: Number(heat) || undefined, entryId } as const;
    onTap(number, { ...action, ...dancers }, { kind: 'takeBack', entryId });
    onClose();
  }

  return (
    <PlainForm
      onSubmit={add}
      submitLabel={
        ready && !(leadId && dancerOf(follow)) ? 'Add, and name later' : 'Add and check in'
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
          {heats.map(({ heat, couples }) => (
            <option key={heat} value={heat}>
              Heat {heat} ({count(dancingCount(couples), 'couple')})
            </option>
          ))}
        </SelectField>
      )}
    </PlainForm>
  );
}
