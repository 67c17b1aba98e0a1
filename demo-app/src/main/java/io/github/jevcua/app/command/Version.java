package io.github.jevcua.app.command;

import org.eclipse.microprofile.config.ConfigProvider;
import picocli.CommandLine;

final class Version implements CommandLine.IVersionProvider {
    static String number() {
        return ConfigProvider.getConfig().getValue("quarkus.application.version", String.class);
    }

    @Override
    public String[] getVersion() {
        return new String[] {"jev " + number()};
    }
}
