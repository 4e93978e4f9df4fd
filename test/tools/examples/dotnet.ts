import type { Examples } from '../example.js';

export default {
  'dotnet format': [
    {
      log: 'src/A.cs(3,5): error WHITESPACE: Fix whitespace formatting. [Shop.csproj]',
      finds: ['src/A.cs:3: WHITESPACE: Fix whitespace formatting.'],
    },
  ],
  'dotnet test': [
    {
      log: '[xUnit.net 00:00:00.31]     Shop.TaxTests.Pays [FAIL]\n  Failed Shop.TaxTests.Pays [4 ms]\n  Error Message:\n   Assert.Equal() Failure\nFailed!  - Failed:     1, Passed:     2, Skipped:     0',
      finds: ['Shop.TaxTests.Pays'],
      failed: 1,
    },
  ],
  'Microsoft Testing Platform': [
    {
      log: 'passed Adds (2ms)\nfailed Pays (7) (1s 031ms)\n  Assert.IsTrue failed.\nTest run summary: Failed!\n  total: 2\n  failed: 1\n  succeeded: 1',
      finds: ['Pays (7)'],
      failed: 1,
    },
  ],
  'dotnet build': [
    {
      log: 'D:\\a\\shop\\shop\\src\\A.cs(3,5): error CS1002: ; expected [D:\\a\\shop\\shop\\Shop.csproj]',
      finds: ['src/A.cs:3: CS1002: ; expected'],
    },
  ],
  NuGet: [
    {
      log: 'Shop.csproj : error NU1101: Unable to find package Rates. [Shop.sln]',
      finds: ['Shop.csproj: NU1101: Unable to find package Rates.'],
    },
    { log: 'Shop.csproj : error NU1301: Unable to load the service index for source', finds: [] },
  ],
} satisfies Examples;
