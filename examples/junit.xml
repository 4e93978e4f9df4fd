<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="5" failures="3" errors="0" time="0.016099204">
    <testsuite name="test/cart.test.js" timestamp="2026-12-25T06:35:55.740Z" hostname="runner" tests="3" failures="2" errors="0" skipped="0" time="0.009630696">
        <testcase classname="test/cart.test.js" name="cart &gt; adds up its items" time="0.002674556">
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; charges VAT" time="0.003886174">
            <failure message="Cannot read properties of undefined (reading &apos;rate&apos;)" type="TypeError">
TypeError: Cannot read properties of undefined (reading &apos;rate&apos;)
 ❯ vat src/tax.js:7:35
 ❯ total src/cart.js:8:28
 ❯ test/cart.test.js:12:12
            </failure>
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; is free when empty" time="0.000926214">
            <failure message="Cannot read properties of undefined (reading &apos;rate&apos;)" type="TypeError">
TypeError: Cannot read properties of undefined (reading &apos;rate&apos;)
 ❯ vat src/tax.js:7:35
 ❯ total src/cart.js:8:28
 ❯ test/cart.test.js:16:12
            </failure>
        </testcase>
    </testsuite>
    <testsuite name="test/tax.test.js" timestamp="2026-12-25T06:35:55.744Z" hostname="runner" tests="2" failures="1" errors="0" skipped="0" time="0.006468508">
        <testcase classname="test/tax.test.js" name="German VAT is 19%" time="0.001872445">
        </testcase>
        <testcase classname="test/tax.test.js" name="a country may be in lower case" time="0.003216751">
            <failure message="Cannot read properties of undefined (reading &apos;rate&apos;)" type="TypeError">
TypeError: Cannot read properties of undefined (reading &apos;rate&apos;)
 ❯ vat src/tax.js:7:35
 ❯ test/tax.test.js:9:10
            </failure>
        </testcase>
    </testsuite>
</testsuites>
