package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.util.concurrent.Futures;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The HTTP side: the page's files, and its questions, which wait here for the game's thread. */
final class Site implements AutoCloseable {
    private static final Pattern FILE = Pattern.compile("[a-z]+\\.(html|css|js|svg)");
    private static final ImmutableMap<String, String> TYPES = ImmutableMap.of(
            "html", "text/html; charset=utf-8", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");
    private static final int LONGEST_QUESTION = 16 << 10;
    private static final int SECONDS_OF_PATIENCE = 2;
    private static final int THREADS = 8;

    private final String token;
    private final Consumer<Request> game;
    private final HttpServer server;

    /** Daemons, so that an inspector never keeps a finished game alive. */
    private final ExecutorService threads = Executors.newFixedThreadPool(
            THREADS,
            new ThreadFactoryBuilder()
                    .setDaemon(true)
                    .setNameFormat("tickwork-inspector-%d")
                    .build());

    Site(Consumer<Request> game) {
        this.game = game;
        byte[] secret = new byte[16];
        new SecureRandom().nextBytes(secret);
        token = HexFormat.of().formatHex(secret);
        // The JDK writes a head and its body apart, so without this each answer waits 40 ms for an acknowledgement.
        System.getProperties().putIfAbsent("sun.net.httpserver.nodelay", "true");
        // The server's own threads are daemons only if a daemon starts it.
        server = requireNonNull(Futures.getUnchecked(threads.submit(this::start)));
    }

    private HttpServer start() throws IOException {
        HttpServer started =
                HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        started.setExecutor(threads);
        started.createContext("/", this::handle);
        started.start();
        return started;
    }

    URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + token + "/");
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            List<String> path = Splitter.on('/')
                    .limit(3)
                    .splitToList(String.valueOf(exchange.getRequestURI().getRawPath()));
            if (!isFromOurPage(exchange) || path.size() < 3 || !isToken(path.get(1))) {
                refuse(exchange, 403, "Open the very address that the game printed.");
            } else if (exchange.getRequestMethod().equals("POST")) {
                ask(exchange, path.get(2));
            } else {
                serveFile(exchange, path.get(2).isEmpty() ? "index.html" : path.get(2));
            }
        }
    }

    /** Another Host is a name that was rebound to loopback, and another Origin is somebody else's page. */
    private static boolean isFromOurPage(HttpExchange exchange) {
        int port = exchange.getLocalAddress().getPort();
        String host = exchange.getRequestHeaders().getFirst("Host");
        String origin = exchange.getRequestHeaders().getFirst("Origin");
        return (("127.0.0.1:" + port).equals(host) || ("localhost:" + port).equals(host))
                && (origin == null || origin.equals("http://" + host));
    }

    private boolean isToken(String given) {
        return MessageDigest.isEqual(given.getBytes(StandardCharsets.UTF_8), token.getBytes(StandardCharsets.UTF_8));
    }

    private static void serveFile(HttpExchange exchange, String name) throws IOException {
        Matcher file = FILE.matcher(name);
        try (InputStream in = file.matches() ? Site.class.getResourceAsStream(name) : null) {
            if (in == null || !exchange.getRequestMethod().equals("GET")) {
                refuse(exchange, 404, "There is no such page.");
            } else {
                send(exchange, 200, requireNonNull(TYPES.get(file.group(1))), in.readAllBytes());
            }
        }
    }

    private void ask(HttpExchange exchange, String name) throws IOException {
        byte[] body = exchange.getRequestBody().readNBytes(LONGEST_QUESTION + 1);
        Request request;
        try {
            checkArgument(body.length <= LONGEST_QUESTION, "the question is too long");
            request = new Request(name, new String(body, StandardCharsets.UTF_8));
        } catch (IllegalArgumentException malformed) {
            refuse(exchange, 400, String.valueOf(malformed.getMessage()));
            return;
        }
        game.accept(request);
        try {
            send(
                    exchange,
                    200,
                    "application/octet-stream",
                    request.answer.get(SECONDS_OF_PATIENCE, TimeUnit.SECONDS).toBytes());
        } catch (TimeoutException busy) {
            request.answer.cancel(false);
            refuse(exchange, 503, "The game is not running its simulation just now.");
        } catch (ExecutionException refused) {
            Throwable cause = requireNonNull(refused.getCause());
            refuse(exchange, 400, cause.getMessage() == null ? cause.toString() : cause.getMessage());
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private static void refuse(HttpExchange exchange, int status, String why) throws IOException {
        send(exchange, status, "text/plain; charset=utf-8", why.getBytes(StandardCharsets.UTF_8));
    }

    private static void send(HttpExchange exchange, int status, String type, byte[] body) throws IOException {
        Headers headers = exchange.getResponseHeaders();
        headers.set("Content-Type", type);
        headers.set("Cache-Control", "no-store");
        headers.set("X-Content-Type-Options", "nosniff");
        headers.set("Referrer-Policy", "same-origin");
        headers.set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; frame-ancestors 'none'");
        boolean isEmpty = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, isEmpty ? -1 : body.length);
        if (!isEmpty) {
            exchange.getResponseBody().write(body);
        }
    }
}
