import type { ComponentProps } from 'react';
import type { Event } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import { Choice } from './Choice';
import type { PartnershipDraft } from './draft';
import { EventGrid } from './EventGrid';
import { PartnerField, partnerFields } from './PartnerField';

const ROLES: { value: Schemas['DanceRole']; label: string }[] = [
  { value: 'lead', label: 'Lead' },
  { value: 'follow', label: 'Follow' },
];

interface Props extends Pick<
  ComponentProps<typeof PartnerField>,
  'terms' | 'dancer' | 'name' | 'errors'
> {
  value: PartnershipDraft;
  roleLabel: string;
  events: Event[];
  taken: Map<string, string>;
  ownLevels: string[];
  onChange: (partnership: PartnershipDraft) => void;
}

/** The names under which a `PartnershipFields` shows refusals. */
export function partnershipFields(name: string, { partner }: PartnershipDraft): string[] {
  return [`${name}.role`, `${name}.eventIds`, ...partnerFields(`${name}.partner`, partner)];
}

export function PartnershipFields(props: Props) {
  const { terms, dancer, name, errors, value, roleLabel, onChange } = props;
  return (
    <>
      <Choice
        label={roleLabel}
        options={ROLES}
        value={value.role}
        error={errors[`${name}.role`]}
        onChange={(role) => onChange({ ...value, role })}
      />
      <PartnerField
        {...{ terms, dancer, errors }}
        name={`${name}.partner`}
        value={value.partner}
        onChange={(partner) => onChange({ ...value, partner })}
      />
      <EventGrid
        events={props.events}
        taken={props.taken}
        ownLevels={props.ownLevels}
        picked={value.eventIds}
        error={errors[`${name}.eventIds`]}
        onChange={(eventIds) => onChange({ ...value, eventIds })}
      />
    </>
  );
}
