import { Link } from 'react-router';
import { useCouples } from '@/domain/competition/queries';
import { Button } from '@/shared/ui/Button';
import { type Person, useRoster } from '../api';
import { dancerAddress, nameOf } from '../words';
import styles from './Comparison.module.css';

interface Props {
  first: Person;
  second: Person;
  onKeep: (kept: Person, other: Person) => void;
}

/** Two records side by side, with what they disagree on picked out. */
export function Comparison({ first, second, onKeep }: Props) {
  const roster = useRoster().data;
  const couples = useCouples().data?.couples ?? [];
  const partnersOf = ({ id }: Person) =>
    couples.flatMap(({ lead, follow }) => {
      if (lead?.id === id) return follow?.name ?? 'TBA';
      return follow?.id === id ? (lead?.name ?? 'TBA') : [];
    });
  const facts: Record<string, (person: Person) => string | number | null | undefined> = {
    School: ({ school }) => school,
    Email: ({ email }) => email,
    Number: ({ number, numberPrinted }) => (numberPrinted ? `${number}, printed` : number),
    Entries: ({ id }) => roster?.find(({ person }) => person.id === id)?.entries,
    Partners: (person) => partnersOf(person).join(', ') || null,
  };
  const sides = [
    [first, second],
    [second, first],
  ] as const;

  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="row">Name</th>
          {sides.map(([person]) => (
            <th key={person.id} scope="col">
              <Link to={dancerAddress(person)}>{nameOf(person)}</Link>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(facts).map(([name, of]) => (
          <tr key={name} data-same={of(first) === of(second)}>
            <th scope="row">{name}</th>
            <td>{of(first) ?? '—'}</td>
            <td>{of(second) ?? '—'}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td />
          {sides.map(([person, other]) => (
            <td key={person.id}>
              <Button size="small" onClick={() => onKeep(person, other)}>
                Keep this<span className="visually-hidden"> {nameOf(person)}</span>
              </Button>
            </td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
