import { count, spell } from '@/domain/competition/words';
import { Button } from '@/shared/ui/Button';
import styles from './Start.module.css';
import type { Catalogue } from './types';
import { danceWords } from './words';

interface Props {
  catalogue: Catalogue;
  busy: boolean;
  onTemplate: () => void;
  onAdd: () => void;
  onUpload: () => void;
}

/** The three ways to a competition's first events. */
export function Start({ catalogue, busy, onTemplate, onAdd, onUpload }: Props) {
  const { template } = catalogue;
  const levels = [...new Set(template.map(({ level }) => level))];
  const inStyles = catalogue.styles
    .map(({ style }) => style)
    .filter((style) => template.some((event) => event.style === style));
  return (
    <div className={styles.options}>
      <section className={styles.template}>
        <p className="eyebrow">The quickest start</p>
        <h2>The standard collegiate program</h2>
        <p>
          {count(template.length, 'event')} in {count(inStyles.length, 'style')}. Take them all now,
          then change or delete any.
        </p>
        <Button variant="primary" busy={busy} onClick={onTemplate}>
          Use the collegiate template
        </Button>
        <table className={styles.preview}>
          <caption>Each box is an event, and each letter a dance: WT is Waltz and Tango.</caption>
          <thead>
            <tr>
              <td />
              {inStyles.map((style) => (
                <th key={style} scope="col" className="eyebrow">
                  {style}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {levels.map((level) => (
              <tr key={level}>
                <th scope="row">{spell(level)}</th>
                {inStyles.map((style) => (
                  <td key={style}>
                    {template
                      .filter((event) => event.level === level && event.style === style)
                      .map(({ name, dances }) => (
                        <abbr key={name} title={danceWords(dances)}>
                          {dances.map((dance) => dance[0]).join('')}
                        </abbr>
                      ))}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <section className={styles.option}>
        <h2>Choose your own</h2>
        <p>Pick a style, its levels and its dances, and group the dances as you like.</p>
        <Button onClick={onAdd}>Add events</Button>
      </section>
      <section className={styles.option}>
        <h2>Have entries already?</h2>
        <p>Upload your spreadsheet, and the events that it names are made for you.</p>
        <Button onClick={onUpload}>Upload entries</Button>
      </section>
    </div>
  );
}
