package dev.tickwork;

import dev.tickwork.content.Node;
import dev.tickwork.plugin.Setup;
import dev.tickwork.state.Upgrade;
import java.util.regex.Pattern;

/** The scenario's {@code "upgrades"}: by version, what is renamed and dropped. */
final class UpgradeSection {
    private static final Pattern VERSION = Pattern.compile("0*[1-9]\\d{0,8}");

    private UpgradeSection() {}

    static void install(Setup setup) {
        setup.section("upgrades", section -> section.members().forEach(version -> read(setup, version)));
    }

    private static void read(Setup setup, Node version) {
        String number = version.key().trim();
        if (!VERSION.matcher(number).matches()) {
            version.name().fault("an upgrade goes by its version, a whole number from 1; got \"" + number + "\"");
            return;
        }
        Upgrade upgrade = setup.upgrade(Integer.parseInt(number));
        version.get("rename").members().forEach(rule -> declare(rule, () -> upgrade.rename(rule.key(), rule.text())));
        version.get("drop").items().forEach(rule -> declare(rule, () -> upgrade.drop(rule.text())));
    }

    private static void declare(Node rule, Runnable declaration) {
        try {
            declaration.run();
        } catch (IllegalArgumentException refused) {
            rule.fault(String.valueOf(refused.getMessage()));
        }
    }
}
