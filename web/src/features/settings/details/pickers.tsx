import { useMemo } from 'react';
import { Button } from '@/shared/ui/Button';
import { SelectField } from '@/shared/ui/Field';
import type { CompetitionForm } from '../form/useCompetitionForm';
import styles from '../settings.module.css';
import { cityOf, zoneAndCity, zonesByRegion } from './zones';

interface ZoneProps {
  field: ReturnType<CompetitionForm['field']>;
  onChoose: (timeZone: string) => void;
}

export function ZonePicker({ field, onChoose }: ZoneProps) {
  const timeZone = field.value;
  const { device, hint, options } = useMemo(
    () => ({
      device: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      hint: zoneAndCity(timeZone),
      options: zonesByRegion(timeZone).map(([region, zones]) => (
        <optgroup key={region} label={region}>
          {zones.map((zone) => (
            <option key={zone} value={zone}>
              {cityOf(zone)}
            </option>
          ))}
        </optgroup>
      )),
    }),
    [timeZone],
  );
  return (
    <div className={styles.column}>
      <SelectField label="Time zone" hint={hint} {...field}>
        {options}
      </SelectField>
      {device !== timeZone && device.includes('/') && (
        <div>
          <Button size="small" onClick={() => onChoose(device)}>
            Use this device’s: {cityOf(device)}
          </Button>
        </div>
      )}
    </div>
  );
}

export function CurrencyPicker({ form }: { form: CompetitionForm }) {
  const { currency } = form.values;
  const options = useMemo(() => {
    const names = new Intl.DisplayNames('en', { type: 'currency' });
    return [...new Set([...Intl.supportedValuesOf('currency'), currency])]
      .map((code) => ({ code, name: `${names.of(code)} (${code})` }))
      .sort((a, b) => a.name.localeCompare(b.name))
      .map(({ code, name }) => (
        <option key={code} value={code}>
          {name}
        </option>
      ));
  }, [currency]);
  return (
    <SelectField label="Currency" {...form.field('currency')}>
      {options}
    </SelectField>
  );
}
