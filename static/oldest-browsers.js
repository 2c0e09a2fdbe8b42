/** The oldest browsers that the app supports. Safari's version is also that of iOS. */
export const OLDEST = { safari: 16, chrome: 108, firefox: 121 };
