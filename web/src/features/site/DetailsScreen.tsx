import { textOf } from './pages';
import { EventsOnOffer } from './EventsOnOffer';
import { InfoPage } from './InfoPage';
import { Prices } from './Prices';
import { Prose } from './Prose';
import { RegistrationCard } from './RegistrationCard';

export default function DetailsScreen() {
  return (
    <InfoPage title="Details">
      {(competition, programme) => (
        <>
          <Prose text={textOf(programme, 'details')} />
          <RegistrationCard competition={competition} />
          <Prices />
          <EventsOnOffer />
        </>
      )}
    </InfoPage>
  );
}
