// The Tag view's parts that take files, in one script that the first topics do not wait for.
import './document-opener.ts';
import './model-panel.ts';
import './pack-panel.ts';
