// Model-made: common given and family names, put together at random. They stand for nobody.
const list = (names) => names.split(',').map((name) => name.trim());

const GULF_MEN =
  list(`Mohammed, Ahmed, Ali, Abdullah, Khalid, Saeed, Sultan, Rashid, Hamad, Salem, Omar, Yousef,
  Ibrahim, Hassan, Hussain, Faisal, Nasser, Majid, Saif, Mansour, Abdulrahman, Abdulaziz, Fahad, Tariq, Jassim, Obaid,
  Khalifa, Marwan, Waleed, Adel, Hamdan, Juma, Bader, Talal, Mahmoud, Mustafa`);
const GULF_WOMEN =
  list(`Fatima, Mariam, Aisha, Noura, Hessa, Shamma, Latifa, Moza, Amna, Sara, Reem, Hind, Maitha,
  Alia, Salama, Layla, Huda, Dana`);
const GULF_FAMILIES =
  list(`Al Mansoori, Al Mazrouei, Al Suwaidi, Al Ketbi, Al Shamsi, Al Nuaimi, Al Falasi, Al Marri,
  Al Hammadi, Al Zaabi, Al Dhaheri, Al Kaabi, Al Muhairi, Al Blooshi, Al Hosani, Al Ameri, Al Qahtani, Al Otaibi,
  Al Ghamdi, Al Harbi, Al Dosari, Al Shehhi, Al Mutairi, Al Anazi, Al Ali, Al Hashimi, Al Kuwari, Al Busaidi,
  Al Rumaithi, Al Tamimi, Haddad, Khoury, Saleh, Hassan, Ibrahim, Abbas`);
const MUSLIM_GIVEN =
  list(`Muhammad, Imran, Asif, Bilal, Usman, Faisal, Zubair, Kamran, Shahid, Naveed, Farhan, Ayesha,
  Sana, Nadia, Rizwan, Arif, Tanvir, Abdul Rehman, Ali, Hamza, Salman, Irfan, Mehwish, Zainab`);
const MUSLIM_FAMILIES =
  list(`Khan, Ahmed, Hussain, Malik, Sheikh, Qureshi, Siddiqui, Chaudhry, Butt, Iqbal, Raza, Mirza,
  Ansari, Rahman, Islam, Hossain, Akhtar, Shah, Javed, Aslam`);
const INDIAN_GIVEN =
  list(`Rahul, Amit, Priya, Anjali, Suresh, Rajesh, Deepak, Sunita, Vikram, Arjun, Neha, Pooja,
  Sanjay, Anil, Lakshmi, Ravi, Kiran, Harpreet, Manoj, Divya, Nuwan, Bishal`);
const INDIAN_FAMILIES =
  list(`Sharma, Patel, Singh, Kumar, Nair, Menon, Reddy, Gupta, Iyer, Mehta, Shah, Joshi, Pillai,
  Das, Kapoor, Fernandes, Thomas, Varghese, Perera, Thapa`);
const RUSSIAN_MEN =
  list(`Alexander, Dmitry, Sergey, Andrey, Alexey, Ivan, Mikhail, Nikolai, Vladimir, Pavel, Igor, Oleg,
  Ruslan, Timur, Yuri, Maxim`);
const RUSSIAN_WOMEN = list(
  'Olga, Elena, Natalia, Anna, Irina, Svetlana, Tatiana, Maria, Ekaterina, Yulia',
);
const FATHERS = list('Ivanov, Sergeev, Petrov, Alexandrov, Nikolaev, Viktorov, Mikhailov, Borisov');
const RUSSIAN_FAMILIES =
  list(`Ivanov, Smirnov, Kuznetsov, Popov, Sokolov, Lebedev, Kozlov, Novikov, Morozov, Petrov,
  Volkov, Solovyov, Vasiliev, Zaitsev, Pavlov, Semyonov, Orlov, Makarov, Aliev, Karimov`);
const EUROPEAN_GIVEN =
  list(`James, Oliver, John, David, Michael, Emma, Sophie, Sarah, Charlotte, Thomas, Lukas, Hans,
  Pierre, Jean, Marie, Marco, Giulia, Carlos, Lucia, Piotr, Lars, Ingrid, Eric, Paul, Anna, Daniel`);
const EUROPEAN_FAMILIES =
  list(`Smith, Jones, Taylor, Brown, Wilson, Davies, O'Brien, Murphy, Müller, Schmidt, Weber,
  Martin, Dubois, Bernard, Rossi, Bianchi, García, Fernández, Silva, Kowalski, Andersson, Jansen, de Vries, Novak`);

/** Each makes one name with `pick(list)` and `chance(share)`. */
export const ORDINARY_NAMES = {
  Gulf: ({ pick, chance }) => [
    pick(chance(0.65) ? GULF_MEN : GULF_WOMEN),
    ...(chance(0.65) ? [pick(GULF_MEN)] : []),
    ...(chance(0.2) ? [pick(GULF_MEN)] : []),
    pick(GULF_FAMILIES),
  ],
  'South Asian': ({ pick, chance }) =>
    chance(0.5)
      ? [pick(MUSLIM_GIVEN), ...(chance(0.35) ? [pick(MUSLIM_GIVEN)] : []), pick(MUSLIM_FAMILIES)]
      : [pick(INDIAN_GIVEN), ...(chance(0.2) ? ['Kumar'] : []), pick(INDIAN_FAMILIES)],
  Russian({ pick, chance }) {
    const isMan = chance(0.6);
    return [
      pick(isMan ? RUSSIAN_MEN : RUSSIAN_WOMEN),
      ...(chance(0.5) ? [pick(FATHERS) + (isMan ? 'ich' : 'na')] : []),
      pick(RUSSIAN_FAMILIES) + (isMan ? '' : 'a'),
    ];
  },
  European: ({ pick, chance }) => [
    pick(EUROPEAN_GIVEN),
    ...(chance(0.25) ? [pick(EUROPEAN_GIVEN)] : []),
    pick(EUROPEAN_FAMILIES),
  ],
};
