import { useQuery } from '@tanstack/react-query';
import { QRCodeSVG } from 'qrcode.react';
import { officialsQuery } from '@/domain/competition/officials';
import { useCompetitionName } from '@/domain/competition/queries';
import { count } from '@/domain/competition/words';
import { Awaiting } from '@/shared/ui/States';
import type { Choosing } from '../choice';
import styles from '../paper/cutouts.module.css';
import { perPage } from '../paper/perPage';
import { Printout } from '../paper/Printout';
import { Sheet } from '../paper/Sheet';
import { chosenJudges, JudgePicker } from '../pickers';

export function SignInSlips(choosing: Choosing) {
  const host = useCompetitionName();
  // Never from the cache, which may hold a link that has since been revoked.
  const officials = useQuery({ ...officialsQuery, staleTime: 0 });
  if (!officials.isSuccess || !officials.isFetchedAfterMount) return <Awaiting query={officials} />;

  const judges = officials.data.flatMap(({ id, name, letter, link, code }) =>
    letter && link ? [{ id, name, letter, link, code }] : [],
  );
  const chosen = chosenJudges(judges, choosing.choice.judge);
  return (
    <Printout
      options={<JudgePicker judges={judges} {...choosing} />}
      amount={count(chosen.length, 'slip')}
      whenEmpty="Add the judges under Officials first."
      pages={perPage(chosen, 3).map((page, index) => (
        <Sheet key={index}>
          {page.map(({ id, name, letter, link, code }) => (
            <div key={id} className={styles.slip}>
              <QRCodeSVG
                value={link}
                level="M"
                marginSize={4}
                title={`QR code that signs in ${name}`}
              />
              <div>
                <p className="eyebrow">{host}</p>
                <h2>
                  Judge {letter}: {name}
                </h2>
                <p>
                  Scan this with your phone, or go to <b>{new URL(link).host}/judges</b> and type
                </p>
                <code className={styles.code}>{code}</code>
                <p className={styles.link}>{link}</p>
                <p>Keep this slip to yourself: whoever has it can mark as you.</p>
              </div>
            </div>
          ))}
        </Sheet>
      ))}
    />
  );
}
