import { QRCodeSVG } from 'qrcode.react';
import { Ornament } from '@/shared/ui/Ornament';
import { Fit } from './Fit';
import styles from './Notices.module.css';

export function Card({ name, note }: { name: string; note?: string }) {
  return (
    <Fit largest={14} className={styles.notice}>
      <h2>{name}</h2>
      <Ornament />
      {note && <p className={styles.note}>{note}</p>}
    </Fit>
  );
}

export function Message({ text }: { text: string }) {
  return (
    <Fit largest={20} className={styles.notice}>
      <h2 className={styles.message}>{text}</h2>
    </Fit>
  );
}

export function Qr({ name }: { name: string }) {
  return (
    <div className={styles.qr}>
      {/* Dark on white with a full margin, which every scanner reads. */}
      <QRCodeSVG value={location.origin} marginSize={4} title={`QR code for ${location.host}`} />
      <Fit largest={10} className={styles.notice}>
        <h2>{name}</h2>
        <Ornament />
        <p className={styles.note}>Recalls, times and results on your phone</p>
        <p className={styles.address}>{location.host}</p>
      </Fit>
    </div>
  );
}
