import { useQuery } from '@tanstack/react-query';
import { scrutineeringQuery } from '@/domain/scrutineering/queries';
import type { Judge } from '@/domain/scrutineering/types';
import forms from '../forms.module.css';

interface Props {
  judges: Judge[];
  panel: string[];
  onSeat: (judgeId: string, seated: boolean) => void;
}

export function PanelChoices({ judges, panel, onSeat }: Props) {
  const awayIds = useQuery(scrutineeringQuery).data?.awayIds;
  return (
    <fieldset className={forms.choices}>
      <legend>Panel</legend>
      {judges.map(({ id, letter, name }) => (
        <label key={id}>
          <input
            type="checkbox"
            checked={panel.includes(id)}
            onChange={({ target }) => onSeat(id, target.checked)}
          />
          <b>{letter}</b> {name}
          {awayIds?.includes(id) && ' (away)'}
        </label>
      ))}
      {judges.length === 0 && <p className={forms.note}>This competition has no judges yet.</p>}
    </fieldset>
  );
}
