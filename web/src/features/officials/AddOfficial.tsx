import { useRef, useState } from 'react';
import { isUnanswered, messageOf } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { TextField } from '@/shared/ui/Field';
import { Notice } from '@/shared/ui/States';
import { addOfficial } from './api';
import styles from './officials.module.css';
import { JUDGE, RoleField } from './RoleField';

/** The field is ready for the next name at once; names are saved in turn, so letters follow them. */
export function AddOfficial() {
  const field = useRef<HTMLInputElement>(null);
  const [name, setName] = useState('');
  const [role, setRole] = useState(JUDGE);
  const [refused, setRefused] = useState<{ name: string; error: unknown }[]>([]);
  const adding = useWrite(addOfficial, {
    queue: 'addOfficial',
    label: ({ name }) => `Add ${name}`,
    onFail: (error, { name }) => {
      setRefused((earlier) => [...earlier, { name, error }]);
      setName((typed) => typed || name);
    },
  });

  const add = () => {
    field.current?.focus();
    if (!name.trim()) return;
    adding.run({ name: name.trim(), role });
    setRefused([]);
    setName('');
  };

  return (
    <form
      className={styles.add}
      aria-label="Add an official"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <div className={styles.fields}>
        <TextField
          ref={field}
          label="Name"
          autoComplete="off"
          autoCapitalize="words"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <RoleField value={role} onChange={setRole} />
        <Button type="submit" variant="primary">
          Add
        </Button>
      </div>
      <p role="status" className={styles.note}>
        {adding.busy
          ? `Adding ${adding.input?.name}…`
          : adding.answer
            ? `Added ${adding.answer.name} as ${adding.answer.role} ${adding.answer.letter ?? ''}`.trim() +
              '. Who is next?'
            : 'Press Enter after each name. Photos and bios can come later.'}
      </p>
      {refused.map(({ name, error }, index) => (
        <Notice key={index} tone="bad">
          <b>{name}</b> {isUnanswered(error) ? 'may not have been' : 'was not'} added.{' '}
          {messageOf(error)}
        </Notice>
      ))}
    </form>
  );
}
