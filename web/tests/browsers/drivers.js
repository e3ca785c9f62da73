// Starts Firefox and WebKit, which Playwright can drive only in builds of its own, through WebDriver.

import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import ports from "selenium-webdriver/net/portprober.js";
import remote from "selenium-webdriver/remote/index.js";
import { findProgram } from "../../scripts/browser.js";

function required(...names) {
  const found = findProgram(names);
  if (!found) throw new Error(`${names[0]} is not on the PATH; .ci/web shows how to install it`);
  return found;
}

/** The driver's own profile turns off updates and telemetry. These turn off the rest of Firefox's requests. */
const NO_NETWORK = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "services.settings.server": "data:,",
};

/** Each gives a driver and a function that ends it. */
export const BROWSERS = {
  async Firefox() {
    const options = new firefox.Options()
      .setBinary(required("firefox-esr", "firefox"))
      .addArguments("-headless");
    Object.entries(NO_NETWORK).forEach(([name, value]) => options.setPreference(name, value));
    const service = new firefox.ServiceBuilder(required("geckodriver")).setLoopback(true);
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, end: () => driver.quit() };
  },

  async WebKit() {
    const port = await ports.findFreePort("127.0.0.1");
    const service = new remote.DriverService(required("WebKitWebDriver"), {
      port,
      args: [`--port=${port}`],
      hostname: "127.0.0.1",
    });
    const driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return { driver, end: () => driver.quit().finally(() => service.kill()) };
  },
};
