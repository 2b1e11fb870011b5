import { useSearchParams } from 'react-router';
import { useReloadWhenAsked } from '@/domain/floor/useReloadWhenAsked';
import { useConnectionStatus } from '@/shared/api/connectionStatus';
import { useTitle } from '@/shared/ui/useTitle';
import styles from './JumbotronScreen.module.css';
import { KeepPicture } from './picture/KeepPicture';
import { Picture } from './picture/Picture';
import { Setup } from './Setup';
import { useScene } from './useScene';

export default function JumbotronScreen() {
  const key = useSearchParams()[0].get('screen');
  const { screen, scene } = useScene(key);
  const offline = useConnectionStatus() === 'offline';
  useReloadWhenAsked();
  useTitle(screen ? `Jumbotron: ${screen.name}` : 'Jumbotron');

  const notes = [
    key && screen && screen.key !== key && `No such screen. Showing ${screen.name}`,
    offline && 'Reconnecting…',
  ];
  return (
    <div className={styles.stage} data-theme="dark">
      <h1 className="visually-hidden">Jumbotron</h1>
      {scene ? (
        <KeepPicture>
          <Picture {...scene} />
        </KeepPicture>
      ) : (
        <p className={styles.waiting}>Connecting…</p>
      )}
      <p role="status" className={styles.notes}>
        {notes.filter(Boolean).join(' · ')}
      </p>
      <Setup name={screen?.name} />
    </div>
  );
}
