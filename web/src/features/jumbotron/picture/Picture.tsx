import type { Schemas } from '@/shared/api/types';
import { classes } from '@/shared/ui/classes';
import type { Show } from '../api';
import { dayFor } from '../slides/day';
import { type News, slidesFor } from '../slides/choose';
import { card, type Day, type Slide } from '../slides/slide';
import { useNews } from '../slides/useNews';
import { usePager } from '../slides/usePager';
import { Awards } from './Awards';
import { Heats, Recalls } from './Numbers';
import styles from './Picture.module.css';
import { NowNext, Schedule, Strip } from './RunningOrder';
import { Card, Message, Qr } from './Notices';

export interface Scene {
  show: Show;
  competition: Schemas['Competition'];
  schedule: Schemas['Schedule'];
  times: Schemas['Times'];
}

export function Picture({ show, competition, schedule, times }: Scene) {
  const day = dayFor(show, schedule, times);
  const news = useNews(day);
  // Keyed, so that a switched screen starts from its first page.
  return <Pages key={show.mode} show={show} day={day} news={news} name={competition.fullName} />;
}

function Pages({ show, day, news, name }: { show: Show; day: Day; news: News; name: string }) {
  const slides = slidesFor(show, day, news);
  const shown = usePager(slides);
  const slide = slides[shown] ?? card();
  const withStrip = show.mode === 'auto' && slide.kind === 'recalls';
  return (
    <>
      <section key={slide.key} className={styles.slide} aria-label="Picture">
        {draw(slide, day, name)}
      </section>
      {withStrip && <Strip day={day} />}
      {slides.length > 1 && (
        <p className={styles.pages} role="img" aria-label={`Page ${shown + 1} of ${slides.length}`}>
          {slides.map(({ key }, index) => (
            <span key={key} className={classes(index === shown && styles.current)} />
          ))}
        </p>
      )}
    </>
  );
}

function draw(slide: Slide, day: Day, name: string) {
  switch (slide.kind) {
    case 'nowNext':
      return <NowNext slide={slide} day={day} />;
    case 'recalls':
      return <Recalls slide={slide} day={day} />;
    case 'heats':
      return <Heats slide={slide} day={day} />;
    case 'schedule':
      return <Schedule slide={slide} day={day} />;
    case 'awards':
      return <Awards item={slide.item} />;
    case 'message':
      return <Message text={slide.text} />;
    case 'card':
      return <Card name={name} note={slide.note} />;
    case 'qr':
      return <Qr name={name} />;
  }
}
