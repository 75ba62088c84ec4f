import { defineRemote } from '@agent-panel/remote-kit';
import { inquiriesApi } from './inquiries-api';
import { InquiriesView } from './inquiries-view';

export default defineRemote({ api: inquiriesApi, views: { inquiries: InquiriesView } });
