import type { CSSProperties } from 'react';
import { dateRange } from '@/domain/competition/words';
import { accentsFor } from '@/shared/theme/accent';
import { TextField } from '@/shared/ui/Field';
import { Ornament } from '@/shared/ui/Ornament';
import type { CompetitionForm } from '../form/useCompetitionForm';
import { asColor } from '../form/values';
import settings from '../settings.module.css';
import styles from './ColorPicker.module.css';

const SWATCHES = {
  Black: '#000000',
  Burgundy: '#7a1f3d',
  Crimson: '#b01b2e',
  Copper: '#9a4312',
  Forest: '#1f5c3a',
  Teal: '#0b6470',
  Sapphire: '#1d4fb0',
  Navy: '#1b2f63',
  Violet: '#5b2a93',
};

export function ColorPicker({ form }: { form: CompetitionForm }) {
  const { fullName, startDate, endDate, primaryColor } = form.values;
  const typed = asColor(primaryColor);
  const color = /^#[\da-f]{6}$/.test(typed) ? typed : '#000000';
  const { light, dark } = accentsFor(color);
  const accent = { '--accent-light': light, '--accent-dark': dark } as CSSProperties;

  return (
    <>
      <div className={styles.picker}>
        <div role="group" aria-label="Suggested colors" className={styles.swatches}>
          {Object.entries(SWATCHES).map(([name, swatch]) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-label={name}
              aria-pressed={swatch === typed}
              style={{ background: swatch }}
              onClick={() => form.set({ primaryColor: swatch })}
            />
          ))}
        </div>
        <div className={styles.own}>
          <input
            type="color"
            aria-label="Pick any color"
            value={color}
            onChange={({ target }) => form.set({ primaryColor: target.value })}
          />
          <TextField
            label="Color code"
            hideLabel
            autoComplete="off"
            spellCheck={false}
            {...form.field('primaryColor')}
          />
        </div>
      </div>
      <div
        role="img"
        aria-label="Your name in this color, in light and in dark mode"
        className={styles.previews}
        style={accent}
      >
        {['light', 'dark'].map((theme) => (
          <div key={theme} data-theme={theme}>
            <strong>{fullName}</strong>
            <Ornament />
            <span>{dateRange(startDate || null, endDate || null)}</span>
            <b>Register</b>
          </div>
        ))}
      </div>
      <p className={settings.note}>
        {light === color
          ? 'Visitors see the light or the dark one, as their device prefers.'
          : 'This color is too pale to read on a light page, so it is deepened there.'}
      </p>
    </>
  );
}
