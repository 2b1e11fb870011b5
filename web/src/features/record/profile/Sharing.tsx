import { Link } from 'react-router';
import { fieldErrors, formError } from '@/shared/api/fieldErrors';
import { Choices } from '@/shared/ui/Choices';
import { CopyLink } from '@/shared/ui/CopyLink';
import { Section } from '@/shared/ui/Page';
import { Notice } from '@/shared/ui/States';
import { type OwnRecord, saveProfile, useWrite } from '../api';

export function Sharing({ accountId, profile }: OwnRecord) {
  const saving = useWrite((shown: boolean) => saveProfile({ ...profile, public: shown }));
  const path = `/dancers/${accountId}`;
  return (
    <Section title="Who can see it" aside={profile.public && <Link to={path}>View</Link>}>
      <Choices
        label="Who can see your record"
        value={saving.isPending ? saving.variables : profile.public}
        onChange={saving.mutate}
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
          {fieldErrors(saving.error).firstName
            ? 'A public record needs a name. Save yours above first.'
            : formError(saving.error, [])}
        </Notice>
      )}
      {profile.public && <CopyLink label="Link to your record" link={location.origin + path} />}
    </Section>
  );
}
