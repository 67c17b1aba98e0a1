import { registerLocaleDataLoader } from '@ui5/webcomponents-base/dist/asset-registries/LocaleData.js';
import { setDefaultFontLoading } from '@ui5/webcomponents-base/dist/config/Fonts.js';
import english from '@ui5/webcomponents-localization/dist/generated/assets/cldr/en.json';

// UI5 would otherwise fetch its calendar and its fonts from the internet.
registerLocaleDataLoader('en', async () => english);
setDefaultFontLoading(false);
