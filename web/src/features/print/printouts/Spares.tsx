import { count } from '@/domain/competition/words';
import { SelectField } from '@/shared/ui/Field';
import type { Choosing } from '../choice';
import { BlankBoxes, BlankPlaces } from '../paper/marking';
import { Printout } from '../paper/Printout';
import { Blanks, Heading, Sheet } from '../paper/Sheet';

const COPIES = [1, 5, 10, 25, 50];

export function Spares({ choice, choose }: Choosing) {
  const copies = COPIES.find((offered) => String(offered) === choice.copies) ?? 1;
  return (
    <Printout
      options={
        <SelectField
          label="Copies"
          value={copies}
          onChange={({ target }) => choose({ copies: target.value })}
        >
          {COPIES.map((offered) => (
            <option key={offered}>{offered}</option>
          ))}
        </SelectField>
      }
      amount={count(copies, 'sheet')}
      pages={Array.from({ length: copies }, (_, index) => (
        <Sheet key={index}>
          <Heading title="Judge’s sheet" />
          <Blanks labels={['Event', 'Round', 'Dance']} />
          <Blanks labels={['Judge’s name', 'Letter', 'Couples to recall']} />
          <BlankBoxes />
          <BlankPlaces />
          <Blanks labels={['Signature', 'Couples recalled']} />
        </Sheet>
      ))}
    />
  );
}
