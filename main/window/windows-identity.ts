import { appId } from '../../package.json';

/** Fixed for good: Windows ties the app's notifications to it, and `build/installer.nsh` removes its registry key. */
const ACTIVATOR = '{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}';
const UNPACKAGED_ACTIVATOR = '{0c9d7a31-5e62-4b08-9f44-a17be3d86c15}';

/** A run from a checkout must not take the installed app's notifications or its place on the taskbar. */
export function windowsIdentity(isPackaged: boolean): { appUserModelId: string; toastActivator: string } {
  return isPackaged
    ? { appUserModelId: appId, toastActivator: ACTIVATOR }
    : { appUserModelId: `${appId}.unpackaged`, toastActivator: UNPACKAGED_ACTIVATOR };
}

/**
 * The portable `.exe` runs from a temporary folder. Any notification call, even `isSupported`, would make Electron
 * point the installed app's Start-menu shortcut there.
 */
export function mayTouchNotifications(env: NodeJS.ProcessEnv): boolean {
  return !env.PORTABLE_EXECUTABLE_FILE;
}
