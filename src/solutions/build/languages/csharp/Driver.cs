// Usage: program.dll SIGNATURES NUMBER PROBLEM OWNER NAME. A signature is PARAMETERS:TYPE.
#nullable enable
namespace FlipGameDriver
{
    // Inside the namespace, so that no class of the solution can hide these.
    using System;
    using System.Globalization;
    using System.IO;
    using System.Linq;
    using System.Reflection;
    using System.Runtime.CompilerServices;
    using System.Text.Encodings.Web;
    using System.Text.Json;
    using System.Threading;

    internal static class Driver
    {
        private const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public
            | BindingFlags.NonPublic | BindingFlags.Static | BindingFlags.Instance;

        private static TextWriter stderr = TextWriter.Null;

        private static void Main(string[] args)
        {
            stderr = Console.Error;
            PrintTo(TextWriter.Null);
            var thread = new Thread(() => Run(args), 64 << 20);
            thread.Start();
            thread.Join();
        }

        private static void PrintTo(TextWriter writer)
        {
            Console.SetOut(writer);
            Console.SetError(writer);
        }

        private static FileStream Open(string variable, FileMode mode, FileAccess access) =>
            new(Environment.GetEnvironmentVariable(variable)!, mode, access, FileShare.ReadWrite | FileShare.Delete);

        private static void Run(string[] args)
        {
            using var answers = new StreamWriter(Open("FLIP_GAME_ANSWERS", FileMode.Append, FileAccess.Write));
            try
            {
                string signature = args[0].Split(',')[int.Parse(args[1], CultureInfo.InvariantCulture)];
                Type? owner = Solution().GetTypes().FirstOrDefault(type => type.FullName!.Replace('+', '.') == args[3]);
                MethodInfo? entry = Methods(owner).FirstOrDefault(m => m.Name == args[4]
                    && Signature(m).Equals(signature, StringComparison.OrdinalIgnoreCase));
                if (entry == null)
                {
                    answers.Write("no function\n");
                    answers.Flush();
                }
                else
                {
                    Serve(owner!, entry, answers);
                }
            }
            catch (Exception error)
            {
                Fail(error is TargetInvocationException ? error.InnerException! : error);
            }
            // Threads that the solution left behind must not keep the process alive.
            Environment.Exit(0);
        }

        /// <summary>Prints the user's frames of the stack trace, and exits.</summary>
        private static void Fail(Exception error)
        {
            string[] hidden = { "FlipGameDriver.", "   at System.", "InvokeStub_" };
            foreach (string line in error.ToString().Split('\n').Where(line => !hidden.Any(line.Contains)))
            {
                stderr.WriteLine(line.TrimEnd());
            }
            if (error.GetBaseException() is FileNotFoundException or DirectoryNotFoundException)
            {
                stderr.WriteLine($"flip-game: error: {error.GetBaseException().Message} "
                    + "It runs in a scratch folder: to read the project's files, check it through an adapter.");
            }
            stderr.WriteLine($"flip-game: crash: {error.GetType()}: {error.Message}");
            Environment.Exit(1);
        }

        /// <summary>The solution is built into the driver, unless the compiler refuses that.</summary>
        private static Assembly Solution() =>
            File.Exists("solution.dll") ? Assembly.LoadFrom("solution.dll") : typeof(Driver).Assembly;

        /// <summary>A type, and then all that it inherits from.</summary>
        private static Type[] Lineage(Type? type) =>
            type == null ? Type.EmptyTypes : Lineage(type.BaseType).Prepend(type).Concat(type.GetInterfaces()).ToArray();

        /// <summary>The methods of a type that can be called with one string, its own first.</summary>
        private static MethodInfo[] Methods(Type? owner) =>
            Lineage(owner)
                .SelectMany(type => type.GetMethods(Declared))
                .Where(m => !m.IsAbstract && !m.ContainsGenericParameters)
                .Where(m => m.GetParameters().FirstOrDefault()?.ParameterType.IsAssignableFrom(typeof(string)) == true)
                .Where(m => m.GetParameters().Skip(1).All(parameter => parameter.IsOptional))
                .ToArray();

        private static string Signature(MethodInfo method) =>
            $"{method.GetParameters().Length}:{method.GetParameters()[0].ParameterType.Name.Split('`')[0]}";

        private static void Serve(Type type, MethodInfo method, StreamWriter answers)
        {
            RuntimeHelpers.RunClassConstructor(type.TypeHandle);
            ConstructorInfo? constructor = type.GetConstructor(Declared & ~BindingFlags.Static, Type.EmptyTypes);
            if (!method.IsStatic && (constructor == null || type.IsAbstract))
            {
                stderr.WriteLine("flip_game_solution.cs: flip-game makes a new object for each board. "
                    + $"Give {type.Name} a constructor that needs no arguments, and let it not be abstract.");
                Environment.Exit(1);
            }
            answers.Write('\n');
            answers.Flush();
            using var lines = new StreamReader(Open("FLIP_GAME_BOARDS", FileMode.Open, FileAccess.Read));
            // The usual encoder spells a plus in six bytes.
            var json = new JsonSerializerOptions { Encoder = JavaScriptEncoder.UnsafeRelaxedJsonEscaping };
            while (lines.ReadLine() is string line)
            {
                if (lines.Peek() < 0)
                {
                    PrintTo(stderr);
                }
                object?[] arguments = method.GetParameters().Select(parameter => parameter.DefaultValue).ToArray();
                arguments[0] = line.Trim('"');
                object? answer = method.Invoke(method.IsStatic ? null : constructor!.Invoke(null), arguments);
                answers.Write(JsonSerializer.Serialize(answer, json) + "\n");
                answers.Flush();
            }
        }
    }
}
