import { parentPort } from 'node:worker_threads';
import { answerStories, type StoryQuestion } from './storyteller.ts';

const answer = answerStories();
parentPort?.on('message', (question: StoryQuestion) => parentPort?.postMessage(answer(question)));
