package dev.tickwork.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwork.net.link.UdpTransport;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Real processes and sockets, on loopback. */
@Timeout(60)
class ArenaOverUdpTest {
    private final List<Process> processes = new ArrayList<>();

    @TempDir
    Path folder;

    @AfterEach
    void stopProcesses() {
        processes.forEach(Process::destroyForcibly);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "a process cannot be asked to stop there")
    void aServerAndTwoClientsPlayARound() throws Exception {
        Path map = Files.writeString(folder.resolve("room.map"), "..........\n".repeat(10));
        Process server = launch("server", "--port", 0, "--map", map, "--seconds", 60);
        BufferedReader log = new BufferedReader(new InputStreamReader(server.getInputStream(), StandardCharsets.UTF_8));
        String port = log.readLine().replaceAll(".* port ", "");
        Process ann =
                launch("client", "--port", port, "--map", map, "--name", "ann", "--json", "--delay", 50, "--loss", 10);
        Process bob = launch("client", "--port", port, "--map", map, "--name", "bob", "--json", "--prediction", "off");
        List<String> lines = new ArrayList<>();
        readUntil("was killed by", log, lines);

        Outcome otherMap = Outcome.of("arena", "client", "--port", port);
        Outcome noName = Outcome.of("arena", "client", "--port", port, "--map", map, "--name", " ");
        // Time for news of the kill to cross the lossy link, even if it must be sent again.
        Thread.sleep(2000);
        interrupt(bob);
        readUntil("bob left.", log, lines);
        interrupt(server);
        readUntil("Stopped at tick", log, lines);

        assertThat(lines).contains("ann joined.", "bob joined.");
        assertThat(Launch.finish(bob).out()).containsPattern("\"kills\":[1-9]");
        Outcome last = Launch.finish(ann);
        assertThat(last.status()).isZero();
        assertThat(last.out()).contains("the server has stopped").containsPattern("\"kills\":[1-9]");
        assertThat(otherMap.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(otherMap.err()).contains("the same --map");
        assertThat(noName.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(noName.err()).contains("refused: a name has 1 to 32");
    }

    @Test
    void aClientWithNoAnswerAndAServerWithNoPortSayWhy() {
        try (UdpTransport silent = UdpTransport.open(0)) {
            int port = silent.address().getPort();
            Outcome client = Outcome.of("arena", "client", "--port", port, "--seconds", 1);
            Outcome server = Outcome.of("arena", "server", "--port", port, "--seconds", 1);

            assertThat(client.status()).isEqualTo(Tickwork.BAD_INPUT);
            assertThat(client.err()).contains("no answer");
            assertThat(server.status()).isEqualTo(Tickwork.BAD_INPUT);
            assertThat(server.err()).contains("cannot open");
        }
    }

    @Test
    void optionsBeforeTheSubcommandAreNotSilentlyDropped() {
        Outcome outcome = Outcome.of("arena", "--delay", 100, "server", "--port", 0, "--seconds", 0);

        assertThat(outcome.status()).isEqualTo(Tickwork.BAD_INPUT);
        assertThat(outcome.err()).contains("after 'server'");
    }

    private Process launch(Object... args) throws IOException {
        Process process = Launch.of(
                entry -> true,
                Stream.concat(Stream.of("arena"), Stream.of(args)).toArray());
        processes.add(process);
        return process;
    }

    /** As Ctrl-C does. Unlike {@code Process.destroy}, this leaves the output open. */
    private static void interrupt(Process process) {
        assertThat(process.toHandle().destroy()).isTrue();
    }

    private static void readUntil(String words, BufferedReader log, List<String> lines) throws IOException {
        String line;
        do {
            line = log.readLine();
            assertThat(line).as("\"%s\" after %s", words, lines).isNotNull();
            lines.add(line);
        } while (!line.contains(words));
    }
}
