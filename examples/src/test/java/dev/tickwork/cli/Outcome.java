package dev.tickwork.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;

/** What a run of the command line left behind. */
record Outcome(int status, String out, String err) {
    static Outcome of(Object... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Tickwork.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(String::valueOf).toArray(String[]::new));
        return new Outcome(status, out.toString(), err.toString());
    }

    List<String> lines() {
        return out.lines().toList();
    }
}
