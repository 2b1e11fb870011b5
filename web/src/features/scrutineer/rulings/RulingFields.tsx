import { ordinal, spell } from '@/domain/competition/words';
import type { Sheet } from '@/domain/scrutineering/types';
import { SelectField, TextField } from '@/shared/ui/Field';
import { Switch } from '@/shared/ui/Switch';
import { dancing } from '../cards/cards';
import forms from '../forms.module.css';
import type { Form } from './form';

interface Props {
  sheet: Sheet;
  form: Form;
  nameOf: (number: number) => string;
  edit: (change: Partial<Form>) => void;
}

/** The questions that the chosen kind of ruling asks. */
export function RulingFields(props: Props) {
  const { sheet, form, edit } = props;
  if (form.kind === 'droppedCard') return <WhichCard {...props} />;
  if (form.kind === 'danceOff') return <DanceOffOrder {...props} />;
  return (
    <>
      <SelectField
        label="Couple"
        value={form.entryId}
        onChange={({ target }) => edit({ entryId: target.value })}
      >
        {coupleOptions(dancing(sheet), props.nameOf)}
      </SelectField>
      {form.kind === 'withdrawal' && <LastDance {...props} />}
      {sheet.isFinal && (form.kind === 'disqualification' || form.kind === 'demotion') && (
        <Penalty {...props} />
      )}
    </>
  );
}

/** Each begins with its number, so that typing the number chooses it. */
const coupleOptions = (couples: Sheet['couples'], nameOf: Props['nameOf']) => (
  <>
    <option value="">Choose, or type the number</option>
    {[...couples]
      .sort((a, b) => (a.number ?? 0) - (b.number ?? 0))
      .map(({ entryId, number }) => (
        <option key={entryId} value={entryId}>
          {number === null ? 'No number yet' : `${number} ${nameOf(number)}`}
        </option>
      ))}
  </>
);

const danceOptions = ({ slots }: Sheet) =>
  slots.map(({ danceId, name }) => (
    <option key={danceId} value={danceId ?? ''}>
      {spell(name)}
    </option>
  ));

function LastDance({ sheet, form, edit }: Props) {
  const names = sheet.slots.map(({ name }) => spell(name));
  return (
    <SelectField
      label="Last dance danced"
      hint={
        form.danced
          ? `Placed last in: ${names.slice(Number(form.danced)).join(', ')}.`
          : 'The last one that the couple finished.'
      }
      value={form.danced}
      onChange={({ target }) => edit({ danced: target.value })}
    >
      <option value="">Choose</option>
      {['None', ...names.slice(0, -1)].map((name, danced) => (
        <option key={danced} value={danced}>
          {name}
        </option>
      ))}
    </SelectField>
  );
}

function Penalty({ sheet, form, edit }: Props) {
  const demotion = form.kind === 'demotion';
  return (
    <>
      {(demotion || sheet.slots.length > 1) && (
        <div className={forms.pair}>
          {demotion && (
            <TextField
              label="Places down"
              type="number"
              min={1}
              value={form.places}
              onChange={({ target }) => edit({ places: target.value })}
            />
          )}
          {sheet.slots.length > 1 && (
            <SelectField
              label="Applies to"
              value={form.danceId ?? ''}
              onChange={({ target }) => edit({ danceId: target.value || null })}
            >
              <option value="">The whole event</option>
              {danceOptions(sheet)}
            </SelectField>
          )}
        </div>
      )}
      <Switch
        name="Others move up"
        help={
          form.othersMoveUp
            ? 'The couples that it drops behind each gain a place.'
            : 'Everyone else keeps their place, and this couple’s stays empty.'
        }
        on={form.othersMoveUp}
        onChange={(othersMoveUp) => edit({ othersMoveUp })}
      />
    </>
  );
}

function WhichCard({ sheet, form, edit }: Props) {
  return (
    <div className={forms.pair}>
      <SelectField
        label="Judge"
        value={form.judgeId}
        onChange={({ target }) => edit({ judgeId: target.value })}
      >
        <option value="">Choose</option>
        {sheet.panel.map(({ id, letter, name }) => (
          <option key={id} value={id}>
            {letter} · {name}
          </option>
        ))}
      </SelectField>
      <SelectField
        label="Dance"
        value={form.danceId ?? ''}
        onChange={({ target }) => edit({ danceId: target.value || null })}
      >
        {danceOptions(sheet)}
      </SelectField>
    </div>
  );
}

/** The couple left over comes last, so it is not asked for. */
function DanceOffOrder({ sheet, form: { tie, order }, nameOf, edit }: Props) {
  return tie.slice(1).map((_, index) => {
    const ahead = order.slice(0, index);
    const left = sheet.couples.filter(
      ({ entryId }) => tie.includes(entryId) && !ahead.includes(entryId),
    );
    return (
      <SelectField
        key={index}
        label={index === 0 ? 'Winner' : `${ordinal(index + 1)} in the dance-off`}
        disabled={index > order.length}
        value={order[index] ?? ''}
        onChange={({ target }) => edit({ order: target.value ? [...ahead, target.value] : ahead })}
      >
        {coupleOptions(left, nameOf)}
      </SelectField>
    );
  });
}
