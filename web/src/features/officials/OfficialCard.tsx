import { useState } from 'react';
import { useWrite } from '@/shared/form/useWrite';
import { Button } from '@/shared/ui/Button';
import { classes } from '@/shared/ui/classes';
import { Notice } from '@/shared/ui/States';
import { useFileChoice } from '@/shared/ui/useFileChoice';
import type { Outcome } from '@/shared/ui/useOutcome';
import { type Official, removePhoto, uploadPhoto } from './api';
import styles from './OfficialCard.module.css';

interface Props {
  official: Official;
  onOpen: (task: 'edit' | 'signIn') => void;
  onDone: (outcome: Outcome) => void;
}

export function OfficialCard({ official, onOpen, onDone }: Props) {
  const { name, role, letter, bio, photoUrl } = official;
  const [sent, setSent] = useState(0);
  const photo = useWrite(
    (file: File | null) => {
      setSent(0);
      return file ? uploadPhoto(official, file, setSent) : removePhoto(official);
    },
    { label: () => `Photo of ${name}`, onDone: (outcome) => outcome && onDone(outcome) },
  );
  const { over, target, input, choose } = useFileChoice(photo.run, {
    accept: 'image/jpeg,image/png,image/webp,image/gif',
    disabled: photo.busy,
  });
  const uploading = photo.busy && photo.input;

  return (
    <li {...target} className={classes(styles.official, over && styles.over)} aria-label={name}>
      <div className={styles.portrait}>
        <input {...input} />
        <button
          className={classes(styles.photo, !photoUrl && styles.vacant)}
          aria-label={`${photoUrl ? 'Replace' : 'Add'} photo of ${name}`}
          title="Choose a photo, or drop one on this card"
          onClick={choose}
        >
          {photoUrl ? (
            <img src={photoUrl} alt="" loading="lazy" />
          ) : (
            <svg viewBox="0 0 24 24" aria-hidden>
              <path d="M4 8h3l1.5-2.5h7L17 8h3v11H4zM12 10a3.2 3.2 0 1 0 0 6.4 3.2 3.2 0 0 0 0-6.4" />
            </svg>
          )}
          <span>{photoUrl ? 'Replace' : 'Add photo'}</span>
        </button>
        {uploading ? (
          // With no value once all is sent, while the server resizes it.
          <progress
            aria-label={`Uploading ${uploading.name}`}
            value={sent < 1 ? sent : undefined}
          />
        ) : (
          photoUrl && (
            <button
              className={styles.remove}
              aria-label={`Remove photo of ${name}`}
              title="Remove photo"
              disabled={photo.busy}
              onClick={() => photo.run(null)}
            >
              <svg viewBox="0 0 24 24" aria-hidden>
                <path d="m7 7 10 10M17 7 7 17" />
              </svg>
            </button>
          )
        )}
      </div>
      <div className={styles.words}>
        <p className="eyebrow">
          {role} {letter}
        </p>
        <h3>{name}</h3>
        {bio && <p className={styles.bio}>{bio}</p>}
        <div className={styles.actions}>
          {letter && (
            <Button
              size="small"
              aria-label={`Show sign-in for ${name}`}
              onClick={() => onOpen('signIn')}
            >
              Show sign-in
            </Button>
          )}
          <Button
            size="small"
            variant={letter ? 'quiet' : 'secondary'}
            aria-label={`Edit ${name}`}
            onClick={() => onOpen('edit')}
          >
            Edit
          </Button>
        </div>
      </div>
      {photo.error && (
        <div className={styles.refusal}>
          <Notice tone="bad">
            {photo.input && <b>{photo.input.name}: </b>}
            {photo.failure}
          </Notice>
        </div>
      )}
    </li>
  );
}
