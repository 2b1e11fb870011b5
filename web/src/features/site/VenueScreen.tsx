import { dateRange } from '@/domain/competition/words';
import { ButtonAnchor } from '@/shared/ui/Button';
import { textOf } from './pages';
import { CalendarLink } from './CalendarLink';
import { Card } from './Card';
import { InfoPage } from './InfoPage';
import { Prose } from './Prose';
import { Placeholder } from './Placeholder';
import styles from './site.module.css';

const MAP = 'https://www.google.com/maps/search/?api=1&query=';

export default function VenueScreen() {
  return (
    <InfoPage title="Venue">
      {(competition, programme) => {
        const { location: place, startDate, endDate } = competition;
        const text = textOf(programme, 'venue');
        const dates = dateRange(startDate, endDate);
        return (
          <>
            {place && (
              <Card label="Where and when">
                <p className={styles.fact}>{place}</p>
                <p className={styles.note}>{dates || 'The date hasn’t been announced.'}</p>
                <div className={styles.actions}>
                  <ButtonAnchor href={MAP + encodeURIComponent(place)} variant="primary">
                    Find it on a map
                  </ButtonAnchor>
                  <CalendarLink competition={competition} />
                </div>
              </Card>
            )}
            <Prose text={text} />
            {!place && !text && <Placeholder>The venue hasn’t been announced.</Placeholder>}
          </>
        );
      }}
    </InfoPage>
  );
}
