import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { officialsQuery } from '@/domain/competition/officials';
import { Section } from '@/shared/ui/AdminPage';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Awaiting } from '@/shared/ui/States';
import styles from './rehearsal.module.css';

interface Props {
  ids: string[];
  onChange: (ids: string[]) => void;
}

export function HumanJudges({ ids, onChange }: Props) {
  const officials = useQuery(officialsQuery);
  const judges = officials.data?.filter(({ letter }) => letter !== null);
  return (
    <Section
      title="Judges played by people"
      lead="Select a judge to leave their cards to a volunteer. Rounds then wait for those cards."
    >
      {!judges ? (
        <Awaiting query={officials} />
      ) : judges.length === 0 ? (
        <p>
          There are no judges yet. Add some under <Link to="/admin/officials">Officials</Link>.
        </p>
      ) : (
        <ul className={styles.judges}>
          {judges.map(({ id, letter, name, link }) => (
            <li key={id}>
              <label>
                <input
                  type="checkbox"
                  checked={ids.includes(id)}
                  onChange={({ target }) =>
                    onChange(target.checked ? [...ids, id] : ids.filter((other) => other !== id))
                  }
                />
                <b>{letter}</b> {name}
              </label>
              {ids.includes(id) && link && <CopyLink label={`Link for ${name}`} link={link} />}
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
