import type { ComponentProps } from 'react';
import type { Event } from '@/domain/competition/schedule';
import type { Schemas } from '@/shared/api/types';
import { Choice } from './Choice';
import type { PartnershipDraft } from './draft';
import { EventGrid } from './EventGrid';
import { PartnerField } from './PartnerField';

const ROLES: { value: Schemas['DanceRole']; label: string }[] = [
  { value: 'lead', label: 'Lead' },
  { value: 'follow', label: 'Follow' },
];

interface Props extends Pick<
  ComponentProps<typeof PartnerField>,
  'terms' | 'dancer' | 'matches' | 'name' | 'errorOf'
> {
  value: PartnershipDraft;
  roleLabel: string;
  events: Event[];
  taken: Map<string, string>;
  ownLevels: string[];
  onChange: (partnership: PartnershipDraft) => void;
}

export function PartnershipFields(props: Props) {
  const { terms, dancer, matches, name, errorOf, value, roleLabel, onChange } = props;
  return (
    <>
      <Choice
        label={roleLabel}
        options={ROLES}
        value={value.role}
        error={errorOf(`${name}.role`)}
        onChange={(role) => onChange({ ...value, role })}
      />
      <PartnerField
        {...{ terms, dancer, matches, errorOf }}
        name={`${name}.partner`}
        value={value.partner}
        onChange={(partner) => onChange({ ...value, partner })}
      />
      <EventGrid
        events={props.events}
        taken={props.taken}
        ownLevels={props.ownLevels}
        picked={value.eventIds}
        error={errorOf(`${name}.eventIds`)}
        onChange={(eventIds) => onChange({ ...value, eventIds })}
      />
    </>
  );
}
