import { guessNames } from '@/domain/entries/form/draft';
import { fullName } from '@/domain/entries/words';
import { PlatformFrame } from '@/domain/platform/PlatformFrame';
import { queries } from '@/shared/api/queries';
import { useSession } from '@/shared/api/session';
import { Page } from '@/shared/ui/Page';
import { Awaiting } from '@/shared/ui/States';
import { ClaimDialog } from './claims/ClaimDialog';
import { Claims } from './claims/Claims';
import { Offers } from './claims/Offers';
import { Masthead } from './Masthead';
import { OwnPlacings } from './placings/OwnPlacings';
import { Points } from './points/Points';
import { ProfileForm } from './profile/ProfileForm';
import { Sharing } from './profile/Sharing';
import { YourData } from './profile/YourData';
import { useTab } from './useTab';

const TABS = { placings: 'Placings', points: 'Points', claims: 'Claims', profile: 'Profile' };

export default function RecordScreen() {
  const account = useSession().data?.account;
  const query = queries.useQuery('get', '/api/v1/record');
  const [tab, tabs] = useTab(TABS);
  const saved = query.data;
  const own =
    saved && !saved.profile.firstName
      ? { ...saved, profile: { ...saved.profile, ...guessNames(account?.name) } }
      : saved;

  return (
    <PlatformFrame title="Your record">
      <Page narrow>
        {!saved || !own ? (
          <Awaiting query={query} />
        ) : (
          <>
            <Masthead
              eyebrow={own.profile.public ? 'Your public record' : 'Your private record'}
              name={fullName(own.profile) || account?.name || 'Welcome'}
              school={own.profile.school}
              levels={own.profile.levels}
              results={own.record.results}
            />
            {tabs}
            {(tab === 'placings' || tab === 'claims') && <Offers links={own.links} />}
            {tab === 'placings' && <OwnPlacings {...own} />}
            {tab === 'points' && <Points {...own.record} />}
            {tab === 'claims' && <Claims links={own.links} />}
            {tab === 'profile' && (
              <>
                <ProfileForm profile={own.profile} stored={saved.profile} />
                <Sharing {...own} stored={saved.profile} />
                <YourData links={own.links} />
              </>
            )}
            <ClaimDialog links={own.links} />
          </>
        )}
      </Page>
    </PlatformFrame>
  );
}
