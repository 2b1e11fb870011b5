import { useState } from 'react';
import { Button } from '@/shared/ui/Button';
import { Dialog } from '@/shared/ui/Dialog';
import { KeyButton } from './KeyButton';
import styles from './keys.module.css';
import { switchKeys, useKeysOn } from './useKey';

const KEYS = [
  ['S', 'Start the round'],
  ['1 2', 'Choose a cut at a tie'],
  ['P', 'Post'],
  ['A', 'Release another place'],
  ['R', 'Release every place'],
  ['N', 'Go to what is next'],
  ['C', 'Type a card'],
  ['X', 'Scratch or restore'],
  ['L', 'Make a ruling'],
  ['O', 'Correct a posted round'],
  ['W', 'Add a walk-on in a correction'],
  ['M', 'Recall by hand'],
  ['E', 'Edit panel and recall'],
  ['U', 'Undo: stop or reopen'],
  ['G', 'Plan rounds'],
  ['J K', 'Down and up the list'],
  ['/', 'Find a round'],
] as const;

export function KeysHelp() {
  const [open, setOpen] = useState(false);
  const keysOn = useKeysOn();
  const close = () => setOpen(false);
  return (
    <>
      <KeyButton variant="quiet" shortcut="?" onPress={() => setOpen(true)}>
        Keys
      </KeyButton>
      {open && (
        <Dialog
          title="Keys"
          onClose={close}
          actions={
            <Button data-autofocus onClick={close}>
              Done
            </Button>
          }
        >
          <ul className={styles.list}>
            {KEYS.map(([keys, does]) => (
              <li key={keys}>
                <span>
                  {keys.split(' ').map((key) => (
                    <kbd key={key} className={styles.key}>
                      {key}
                    </kbd>
                  ))}
                </span>
                {does}
              </li>
            ))}
          </ul>
          <label>
            <input
              type="checkbox"
              checked={keysOn}
              onChange={({ target }) => switchKeys(target.checked)}
            />{' '}
            Use these keys on this computer
          </label>
        </Dialog>
      )}
    </>
  );
}
