import { ROLE_DUTIES, ROLES, roleTitle } from '@/domain/competition/roles';
import { SelectField } from '@/shared/ui/Field';
import type { Role } from './api';

export function RoleField({ value, onChange }: { value: Role; onChange: (role: Role) => void }) {
  return (
    <SelectField
      label="Role"
      hint={ROLE_DUTIES[value]}
      value={value}
      onChange={(event) => onChange(event.target.value as Role)}
    >
      {ROLES.map((role) => (
        <option key={role} value={role}>
          {roleTitle(role)}
        </option>
      ))}
    </SelectField>
  );
}
