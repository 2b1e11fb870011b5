import { Link } from 'react-router';
import { Problem } from '@/shared/api/problem';
import { useWrite } from '@/shared/form/useWrite';
import { Choices } from '@/shared/ui/Choices';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type OwnRecord, type Profile, recordChanged, saveProfile } from '../api';

export function Sharing({ accountId, profile, stored }: OwnRecord & { stored: Profile }) {
  const saving = useWrite((shown: boolean) => saveProfile({ ...profile, public: shown }, stored), {
    refresh: recordChanged,
  });
  const nameless =
    saving.error instanceof Problem &&
    saving.error.errors.some(({ field }) => field === 'firstName');
  const path = `/dancers/${accountId}`;
  return (
    <Section title="Who can see it" aside={profile.public && <Link to={path}>View</Link>}>
      <Choices
        label="Who can see your record"
        value={saving.busy ? Boolean(saving.input) : profile.public}
        onChange={saving.run}
        options={[
          {
            value: false,
            name: 'Private',
            help: 'Only you. Each competition still publishes its own results.',
          },
          {
            value: true,
            name: 'Public',
            help: 'Anyone with the link sees your name, school, levels, placings, partners and points. Never your email or what is coming up.',
          },
        ]}
      />
      {saving.error && (
        <Notice tone="bad">
          {nameless ? 'A public record needs a name. Save yours above first.' : saving.failure}
        </Notice>
      )}
      {profile.public && <CopyLink label="Link to your record" link={location.origin + path} />}
    </Section>
  );
}
