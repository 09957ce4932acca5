import windowsIcon from '../../build/icon.ico?asset';
import picture from '../../build/icon-small.png?asset';

export const ICON_PICTURE = picture;
/** Windows picks the right size for the title bar and the taskbar from the `.ico`. */
export const WINDOW_ICON = process.platform === 'win32' ? windowsIcon : picture;
