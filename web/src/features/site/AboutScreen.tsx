import { textOf } from './pages';
import { InfoPage } from './InfoPage';
import { Officials } from './Officials';
import { Organizers } from './Organizers';
import { Prose } from './Prose';
import { Placeholder } from './Placeholder';

const isJudge = ({ role }: { role: string }) => role.toLowerCase() === 'judge';

export default function AboutScreen() {
  return (
    <InfoPage title="About">
      {({ description }, programme) => {
        const { officials, organizers } = programme;
        const text = textOf(programme, 'about');
        return (
          <>
            <Prose text={text} />
            {!text && description && <Placeholder>{description}</Placeholder>}
            <Officials title="Judges" officials={officials.filter(isJudge)} />
            <Officials title="Officials" officials={officials.filter((one) => !isJudge(one))} />
            {officials.length === 0 && (
              <Placeholder>The judges and officials haven’t been announced.</Placeholder>
            )}
            <Organizers organizers={organizers} />
          </>
        );
      }}
    </InfoPage>
  );
}
