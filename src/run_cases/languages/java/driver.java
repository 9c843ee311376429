// Calls a method in a Java solution. Arguments: the class, the method, then as any driver.

import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.concurrent.Callable;

class RunCasesDriver {
    public static void main(String[] args) throws Throwable {
        Class<?> owner = Class.forName(args[0]);
        Method method = find(owner, args[1]);
        method.setAccessible(true);
        Callable<?> maker = Modifier.isStatic(method.getModifiers()) ? () -> null : makerOf(owner);
        try (PrintStream returned = new PrintStream(args[3], "UTF-8")) {
            for (String call : Files.readAllLines(Paths.get(args[2]))) {
                int[] stones = Arrays.stream(call.split(" ")).skip(1).mapToInt(Integer::parseInt).toArray();
                Object value = method.invoke(maker.call(), stones);
                returned.println(value instanceof CharSequence ? "\"" + value + "\"" : value);
            }
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
        System.exit(0); // Even if the solution left threads running.
    }

    static Method find(Class<?> owner, String name) {
        try {
            return owner.getDeclaredMethod(name, int[].class);
        } catch (NoSuchMethodException absent) {
            return refuse(name + " does not take one int[]");
        }
    }

    // Makes nothing yet, so a class that cannot be made fails once, as the file is loaded.
    static Callable<?> makerOf(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
            return refuse(type.getSimpleName() + " is abstract");
        }
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getEnclosingClass();
        if (outer == null) {
            return constructorOf(type)::newInstance;
        }
        Constructor<?> constructor = constructorOf(type, outer);
        Callable<?> outerMaker = makerOf(outer);
        return () -> constructor.newInstance(outerMaker.call());
    }

    static Constructor<?> constructorOf(Class<?> type, Class<?>... hiddenParameters) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(hiddenParameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException absent) {
            return refuse(type.getSimpleName() + " has no constructor without parameters");
        }
    }

    // Never returns.
    static <T> T refuse(String cause) {
        System.err.println("driver.call: error: " + cause);
        System.exit(1);
        return null;
    }
}
