import type { Notify } from '../mail/useNotify';
import { WhoIsMailed } from '../mail/WhoIsMailed';
import { VOUCHING } from '../words';
import type { PartnershipDraft } from './draft';
import styles from './form.module.css';

interface Props {
  partnerships: PartnershipDraft[];
  own: boolean;
  /** The form describes its dancer, who may yet turn out to be on the list. */
  isNew: boolean;
  byMail: boolean;
  notify: Notify;
}

/** Who will hear of a form, said before it is sent. */
export function FormMail({ partnerships, own, isNew, byMail, notify }: Props) {
  const entered = partnerships.filter(({ eventIds }) => eventIds.length > 0);
  if (entered.length === 0) return null;
  const hasPartner = entered.some(({ partner }) => ['known', 'new'].includes(partner.kind));
  const who = own ? 'Your partner' : `The dancer${hasPartner ? ' and their partner' : ''}`;
  const when = byMail ? ' once you confirm' : '';
  return (
    <div className={styles.mail}>
      {(hasPartner || !own) && (
        <WhoIsMailed notify={notify}>
          {`${who} will be emailed these entries${when}, if we have their address.`}
        </WhoIsMailed>
      )}
      {own && isNew && <p className={styles.note}>{VOUCHING}</p>}
    </div>
  );
}
