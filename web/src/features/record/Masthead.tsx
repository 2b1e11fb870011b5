import { count, spell } from '@/domain/competition/words';
import { STYLE_LEVELS } from '@/domain/entries/words';
import type { Schemas } from '@/shared/api/types';
import { Cover } from '@/shared/ui/Cover';
import type { Result } from './api';
import { madeFinal, outingsOf, won } from './career';
import styles from './Masthead.module.css';

interface Props {
  eyebrow: string;
  name: string;
  school?: string | null;
  levels: Schemas['Levels'];
  results: Result[];
}

export function Masthead({ eyebrow, name, school, levels, results }: Props) {
  const given = STYLE_LEVELS.flatMap(([style, field]) => {
    const level = levels[field];
    return level ? `${spell(level)} ${style}` : [];
  });
  const figures = {
    Competitions: outingsOf(results).length,
    Finals: results.filter(madeFinal).length,
    Wins: results.filter(won).length,
  };
  const declared = results.filter((result) => result.declared).length;
  return (
    <Cover
      compact
      eyebrow={eyebrow}
      title={name}
      subtitle={school ?? undefined}
      blurb={given.join(' · ')}
    >
      {results.length > 0 && (
        <div className={styles.figures}>
          <dl>
            {Object.entries(figures).map(
              ([label, figure]) =>
                figure > 0 && (
                  <div key={label}>
                    <dt>{figure === 1 ? label.slice(0, -1) : label}</dt>
                    <dd>{figure}</dd>
                  </div>
                ),
            )}
          </dl>
          {declared > 0 && (
            <small>
              Self-declared: {declared} of {count(results.length, 'result')}
            </small>
          )}
        </div>
      )}
    </Cover>
  );
}
