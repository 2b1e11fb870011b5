import { spell } from '@/domain/competition/words';
import type { Schemas } from '@/shared/api/types';
import { SelectField } from '@/shared/ui/Field';
import { PROFILE_LEVELS, STYLE_LEVELS } from '../words';
import styles from './controls.module.css';

export function LevelFields({
  value,
  onChange,
}: {
  value: Schemas['Levels'];
  onChange: (levels: Schemas['Levels']) => void;
}) {
  return (
    <div className={styles.levels}>
      {STYLE_LEVELS.map(([style, key]) => (
        <SelectField
          key={key}
          label={`${style} level`}
          value={value[key] ?? ''}
          onChange={(event) => onChange({ ...value, [key]: event.target.value || null })}
        >
          <option value="">Not given</option>
          {PROFILE_LEVELS.map((level) => (
            <option key={level} value={level}>
              {spell(level)}
            </option>
          ))}
        </SelectField>
      ))}
    </div>
  );
}
